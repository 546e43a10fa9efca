/** The version of the messages. Each carries it, and the server refuses any other. */
export const PROTOCOL = 4;
/** Where the socket is, under the site's own folder. */
export const SOCKET_PATH = 'live/';
/** The most messages that the server takes from one socket in a second. */
export const MESSAGES_A_SECOND = 20;
