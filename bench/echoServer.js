// The least that a Socket.IO server can do for a shot: answer it, and tell both sides. It keeps nothing.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { path: '/live/', transports: ['websocket'], pingInterval: 10_000 });
io.on('connection', (socket) => {
  socket.on('request', ({ code, update }, reply) => {
    if (update) io.to(code).emit('update', update);
    else void socket.join(code);
    reply({});
  });
});
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));
