package app.lote.sheet.format.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.excel.MergeList;
import app.lote.sheet.format.file.ScanCache;
import app.lote.sheet.format.xml.WorkbookArchive;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a sheet's merged ranges before its cells are read. They come last in the XML, so the bytes are searched without
 * being parsed, which takes about a tenth of the time.
 */
final class XlsxMerges {
    private static final Pattern RANGE = Pattern.compile("<(?:\\w{1,20}:)?mergeCell\\s[^<>]{0,200}?ref\\s?=\\s?[\"']"
            + "\\$?([A-Za-z]{1,3})\\$?(\\d{1,9}):\\$?([A-Za-z]{1,3})\\$?(\\d{1,9})[\"']");
    private static final int LONGEST_TAG = 300;
    private static final int CHUNK = 1 << 16;
    private static final int CHUNKS_PER_BEAT = 64;
    private static final ScanCache<MergeList> FOUND = new ScanCache<>();

    private XlsxMerges() {}

    static MergeList of(WorkbookArchive archive, String part) throws IOException {
        return FOUND.get(archive.file(), part, () -> {
            try (InputStream xml = archive.bytesOf(part)) {
                return search(xml, archive.heartbeat());
            }
        });
    }

    private static MergeList search(InputStream xml, ReadHeartbeat heartbeat) throws IOException {
        MergeList.Builder merges = new MergeList.Builder();
        byte[] bytes = new byte[CHUNK];
        int carried = 0;
        for (int chunk = 1; ; chunk++) {
            int length = carried + xml.readNBytes(bytes, carried, CHUNK - carried);
            // A tag that starts in the last bytes may be cut, so it is left for the next chunk.
            int end = length < CHUNK ? length : CHUNK - LONGEST_TAG;
            String text = new String(bytes, 0, length, ISO_8859_1);
            if (text.contains("mergeCell")) {
                for (Matcher range = RANGE.matcher(text); range.find() && range.start() < end; ) {
                    merges.add(
                            Long.parseLong(range.group(2)) - 1,
                            Long.parseLong(range.group(4)) - 1,
                            XlsxGrid.columnOf(range.group(1), 0),
                            XlsxGrid.columnOf(range.group(3), 0));
                }
            }
            if (length < CHUNK) {
                return merges.build();
            }
            carried = LONGEST_TAG;
            System.arraycopy(bytes, end, bytes, 0, carried);
            if (chunk % CHUNKS_PER_BEAT == 0) {
                heartbeat.beat();
            }
        }
    }
}
