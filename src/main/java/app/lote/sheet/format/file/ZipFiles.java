package app.lote.sheet.format.file;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Opens a ZIP file, whether it is a workbook or holds a sheet. */
public final class ZipFiles {
    public static final String SIGNATURE = "PK\u0003\u0004";

    private ZipFiles() {}

    public static ZipFile open(Path file, int mode) throws IOException {
        // In Latin-1 any bytes are a name, and the names that matter are ASCII.
        return CloseOnFailure.handOver(new ZipFile(file.toFile(), mode, StandardCharsets.ISO_8859_1), zip -> {
            try {
                // A damaged name or comment shows only when the entries are listed.
                zip.stream().forEach(ZipEntry::getName);
                return zip;
            } catch (IllegalArgumentException e) {
                throw ReadFailures.damaged(e);
            }
        });
    }
}
