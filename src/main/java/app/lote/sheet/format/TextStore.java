package app.lote.sheet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of texts that only grows, and costs four bytes of heap a text however long they are. Past a few megabytes they
 * move to a temporary file, which the system removes even after a kill.
 */
public final class TextStore implements Closeable {
    private static final int MEMORY_BYTES = 1 << 23;

    private int[] ends = new int[256];
    private int size;
    private byte[] recent = new byte[1 << 12];
    private int spilled;
    private @Nullable FileChannel file;

    public int size() {
        return size;
    }

    public void add(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        int start = startOf(size);
        SheetLimit.TEXTS.check(size + 1L);
        SheetLimit.UNPACKED_BYTES.check((long) start + bytes.length);
        if (start - spilled + bytes.length > MEMORY_BYTES) {
            spill(start);
        }
        int needed = start - spilled + bytes.length;
        if (needed > recent.length) {
            recent = Arrays.copyOf(recent, Math.max(needed, Math.min(MEMORY_BYTES, recent.length * 2)));
        }
        System.arraycopy(bytes, 0, recent, start - spilled, bytes.length);
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, size * 2);
        }
        ends[size++] = start + bytes.length;
    }

    public String get(int index) throws IOException {
        int start = startOf(index);
        int length = ends[index] - start;
        if (start >= spilled) {
            return new String(recent, start - spilled, length, UTF_8);
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (requireNonNull(file).read(bytes, (long) start + bytes.position()) < 0) {
                throw new IOException("A temporary file was cut short");
            }
        }
        return new String(bytes.array(), UTF_8);
    }

    private int startOf(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    private void spill(int end) throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("lote-", ".texts"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        ByteBuffer bytes = ByteBuffer.wrap(recent, 0, end - spilled);
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
        spilled = end;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
