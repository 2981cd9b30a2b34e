package app.lote.sheet.format.file;

import app.lote.sheet.format.ReadFailures;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;

/** Checks an entry against its stated size and checksum. {@link ZipFile} checks neither, so a changed digit would pass. */
public final class VerifiedEntry extends CheckedInputStream {
    private final ZipEntry entry;
    private long count;

    public VerifiedEntry(InputStream in, ZipEntry entry) {
        super(in, new CRC32());
        this.entry = entry;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = super.read(bytes, offset, length);
        count += Math.max(read, 0);
        if (count > entry.getSize() || (read < 0 && getChecksum().getValue() != entry.getCrc())) {
            throw ReadFailures.damaged(null);
        }
        return read;
    }
}
