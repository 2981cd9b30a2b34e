package app.lote.sheet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Writes the records of Excel 2 to 95, which no library does. */
final class OldWorkbooks {
    private static final Charset DOS = Charset.forName("IBM850");

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private OldWorkbooks() {}

    /** In code page 850: {@code sku|name|price}, then 73 formatted as {@code 0073}, {@code Pão} and a formula's 4.5. */
    static byte[] table(int version) {
        OldWorkbooks file = new OldWorkbooks();
        int start = version == 5 ? 0x809 : (version - 2) << 9 | 0x09;
        file.record(start, 0x500, version == 5 ? 0x05 : 0x10).record(0x42, 850);
        if (version == 2) {
            file.record(0x1e, (byte) 7, "General").record(0x1e, (byte) 4, "0000");
        } else if (version == 5) {
            file.record(0x41e, 170, (byte) 4, "0000").record(0xe0, 0, 0).record(0xe0, 0, 170);
            file.record(0x85, 0, 0, 0, (byte) 5, "Peças").record(0x85, 1, 0, 2 << 8, (byte) 5, "Chart");
            file.record(0x0a).record(start, 0x500, 0x10);
        } else if (version == 4) {
            file.record(0x41e, 0, (byte) 7, "General").record(0x41e, 0, (byte) 4, "0000");
            file.record(0x443, 0).record(0x443, 1 << 8);
        } else {
            file.record(0x1e, (byte) 7, "General").record(0x1e, (byte) 4, "0000");
            file.record(0x243, 0).record(0x243, 1 << 8);
        }
        file.label(version, 0, 0, "sku").label(version, 0, 1, "name").label(version, 0, 2, "price");
        if (version == 2) {
            file.record(0x02, 1, 0, 1 << 8, (byte) 0, 73).label(version, 1, 1, "Pão");
            file.record(0x06, 1, 2, 0, (byte) 0, 4.5, 0);
        } else {
            file.record(0x203, 1, 0, 1, 73.0).label(version, 1, 1, "Pão");
            file.record(version == 5 ? 0x06 : start - 3, 1, 2, 0, 4.5, 0, 0);
        }
        if (version == 5) {
            file.record(0x0a).record(start, 0x500, 0x20).label(5, 1, 0, "y").label(5, 0, 1, "x");
        }
        byte[] records = file.record(0x0a).out.toByteArray();
        return version == 5 ? compound("Book", records) : records;
    }

    /** As scripts write it: one sheet with no version, no styles and no container, column by column. */
    static byte[] handWritten() {
        OldWorkbooks file = new OldWorkbooks().record(0x809, 0, 0x10, 0, 0);
        file.label(5, 0, 0, "sku").label(5, 1, 0, "K1").label(5, 0, 1, "price");
        return file.record(0x203, 1, 1, 0, 1.125).record(0x0a).out.toByteArray();
    }

    static byte[] compound(String stream, byte[] content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (POIFSFileSystem container = new POIFSFileSystem()) {
            container.createDocument(new ByteArrayInputStream(content), stream);
            container.writeFilesystem(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private OldWorkbooks label(int version, int row, int column, String text) {
        return version == 2
                ? record(0x04, row, column, 0, (byte) 0, (byte) text.length(), text)
                : record(0x204, row, column, 0, text.length(), text);
    }

    /** An Integer takes two bytes. */
    private OldWorkbooks record(int kind, Object... fields) {
        ByteBuffer bytes = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putShort((short) kind).putShort((short) 0);
        for (Object field : fields) {
            if (field instanceof Integer number) {
                bytes.putShort(number.shortValue());
            } else if (field instanceof Double number) {
                bytes.putDouble(number);
            } else if (field instanceof Byte number) {
                bytes.put(number);
            } else {
                bytes.put(field.toString().getBytes(DOS));
            }
        }
        bytes.putShort(2, (short) (bytes.position() - 4));
        out.write(bytes.array(), 0, bytes.position());
        return this;
    }
}
