package app.lote.store.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.store.files.DataFolder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The file "commits-N", for format N, which says how many transactions the database has committed. H2 opens a file that has lost its end
 * at some earlier commit, without a word; this is how Lote notices. The number is written after each commit is synced, so
 * it may lag behind the database, and is never ahead of a sound one.
 */
final class CommitRecord implements AutoCloseable {
    private static final Pattern CONTENT = Pattern.compile("(\\d{18}) (\\d{18})\n");
    private static final long LEADING_ONE = 1_000_000_000_000_000_000L;

    private final Path file;
    private @Nullable RandomAccessFile open;
    private volatile long commits;
    private volatile long compactedBytes;

    CommitRecord(DataFolder folder) {
        this.file = folder.root().resolve("commits-" + Schema.VERSION);
    }

    /** Whether the folder has had a database of this format. */
    boolean exists() {
        return Files.exists(file);
    }

    /** A record that a power cut has garbled knows of no commit, and so raises no false alarm. */
    synchronized void read() throws IOException {
        Matcher content = CONTENT.matcher(exists() ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
        boolean legible = content.matches();
        commits = legible ? Long.parseLong(content.group(1)) : 0;
        compactedBytes = legible ? Long.parseLong(content.group(2)) : 0;
    }

    long commits() {
        return commits;
    }

    /** The database's size after its last compaction. */
    long compactedBytes() {
        return compactedBytes;
    }

    synchronized void committed(long count) throws IOException {
        commits = count;
        write();
    }

    synchronized void compacted(long bytes) throws IOException {
        compactedBytes = bytes;
        write();
    }

    @Override
    public synchronized void close() throws IOException {
        try (RandomAccessFile closing = open) {
            open = null;
            if (closing != null) {
                closing.getFD().sync();
            }
        }
    }

    /** In place and always of one length, so that it is cheap and needs no room on a full disk. */
    private void write() throws IOException {
        if (open == null) {
            open = new RandomAccessFile(file.toFile(), "rw");
        }
        open.seek(0);
        open.write((padded(commits) + " " + padded(compactedBytes) + "\n").getBytes(UTF_8));
    }

    private static String padded(long number) {
        return Long.toString(LEADING_ONE + number).substring(1);
    }
}
