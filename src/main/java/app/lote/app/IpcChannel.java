package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Optional;
import java.util.stream.Stream;

/** Frames between two Lote processes: a kind, a length and that many bytes. One thread may read while others write. */
final class IpcChannel implements AutoCloseable {
    /** Processes of different versions may store data differently, so neither runs the other's commands. */
    static final String VERSION =
            requireNonNullElse(IpcChannel.class.getPackage().getImplementationVersion(), "dev");

    private static final int HEADER_BYTES = 5;

    private final SocketChannel channel;

    enum Kind {
        /** From a guest and then from the owner, before a command: the sender's version. */
        HELLO('h'),
        /** From the owner while a command runs: it is neither suspended nor gone. */
        HEARTBEAT('b'),
        /** To the owner: run this invocation. */
        COMMAND('c'),
        INTERRUPT('i'),
        /** To the owner: a window wants the data folder. */
        YIELD('y'),
        /** To the window: come to the front, and open these files. */
        RAISE('r'),
        OUT('o'),
        ERR('e'),
        EXIT('x');

        private final byte code;

        Kind(char code) {
            this.code = (byte) code;
        }
    }

    record Frame(Kind kind, ByteBuffer bytes) {
        void writeTo(OutputStream out) throws IOException {
            out.write(bytes.array(), bytes.arrayOffset(), bytes.remaining());
        }

        String text() {
            return UTF_8.decode(bytes.duplicate()).toString();
        }
    }

    IpcChannel(SocketChannel channel) {
        this.channel = channel;
    }

    /** Returns false if the other side has gone. */
    boolean send(Kind kind, String text) {
        try {
            write(kind, ByteBuffer.wrap(text.getBytes(UTF_8)));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Empty once the other side has gone. */
    Optional<Frame> receive() {
        try {
            ByteBuffer header = read(HEADER_BYTES);
            byte code = header.get(0);
            ByteBuffer bytes = read(header.getInt(1));
            return Stream.of(Kind.values())
                    .filter(kind -> kind.code == code)
                    .findFirst()
                    .map(kind -> new Frame(kind, bytes));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    OutputStream stream(Kind kind) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                IpcChannel.this.write(kind, ByteBuffer.wrap(bytes, offset, length));
            }
        };
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void write(Kind kind, ByteBuffer bytes) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(HEADER_BYTES + bytes.remaining());
        frame.put(kind.code).putInt(bytes.remaining()).put(bytes).flip();
        while (frame.hasRemaining()) {
            channel.write(frame);
        }
    }

    private ByteBuffer read(int count) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(count);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes) < 0) {
                throw new EOFException();
            }
        }
        return bytes.flip();
    }
}
