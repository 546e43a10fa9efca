type Policy = { createScriptURL(address: string): string };

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

const AS_GIVEN: Policy = { createScriptURL: (address) => address };

/**
 * This script's address, from a stack trace. That works both in a module, which has no `currentScript`, and in a
 * classic script, which may not mention `import.meta`.
 */
function addressInStack(): string | undefined {
  return /\w+:\/\/\S+(?=:\d+:\d+)/.exec(new Error().stack ?? '')?.[0];
}

/** The script that is running, and what it needs to start others. Make it while the script first runs. */
export class OwnScript {
  readonly address: string | undefined;
  readonly nonce: string;
  readonly #policyName: string;
  #policy: Policy | undefined;

  constructor(policyName: string) {
    const current = document.currentScript as HTMLScriptElement | null;
    this.address = current?.src || addressInStack();
    this.nonce = (current ?? [...document.scripts].find(({ src }) => src === this.address))?.nonce ?? '';
    this.#policyName = policyName;
  }

  /** One of our own scripts' addresses, in the form that a page with Trusted Types requires. */
  trusted(address: string): string {
    try {
      this.#policy ??= trustedTypes.createPolicy(this.#policyName, AS_GIVEN);
    } catch {
      // The browser has no Trusted Types, or the page does not allow this policy.
      this.#policy = AS_GIVEN;
    }
    return this.#policy.createScriptURL(address);
  }
}
