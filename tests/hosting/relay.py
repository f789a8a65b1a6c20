"""A way to the suite's own PostgreSQL that can fall silent, as a frozen proxy does."""

import socket
from contextlib import suppress
from threading import Thread


class Relay:
    def __init__(self, target):
        self.target = target
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.lines = []
        self.silent = set()
        Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                far = socket.create_connection(self.target)
                self.lines += [near, far]
                Thread(target=self.carry, args=(near, far), daemon=True).start()
                Thread(target=self.carry, args=(far, near), daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self.silent:
                    sink.sendall(data)

    def fall_silent(self):
        """The present connections stay open, and never carry anything again. New ones work."""
        self.silent.update(self.lines)

    def close(self):
        for line in (self.listener, *self.lines):
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
            line.close()
