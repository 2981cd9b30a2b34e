package app.lote.sheet.format.xls;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.TextStore;
import app.lote.sheet.format.file.SheetFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.security.GeneralSecurityException;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.model.InternalWorkbook;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.ContinueRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** The records of an XLS file, one at a time. POI's workbook would hold them all in the heap. */
final class XlsRecords implements Closeable {
    /** Stands for the records that all sheets share, which come first. */
    static final int SHARED = -1;

    /** The versions of the format are 2, 3, 4, 5 (Excel 5 and 95) and this. */
    static final int EXCEL_97 = 8;

    private static final int RECORDS_PER_BEAT = 20_000;

    private final Closeable source;
    private final InputStream bytes;
    private final int version;
    private final boolean oneSheet;
    private final int size;
    private final ReadHeartbeat heartbeat;
    private RecordInputStream in;
    private int steps;
    /** The sheet that the current record is in. */
    private int sheet;
    /** A sheet's own records lie at depth 1, and those of a chart in it deeper. */
    private int depth = 1;

    /** A sheet that is one chart keeps a copy of its numbers, in records that look like cells. */
    private boolean chart;

    private int bytesAtSheet;

    private XlsRecords(Closeable source, InputStream bytes, ReadHeartbeat heartbeat) {
        this.source = source;
        this.bytes = bytes;
        this.heartbeat = heartbeat;
        size = bytesLeft();
        bytesAtSheet = size;
        in = parsed(() -> new RecordInputStream(bytes));
        short kind = next();
        if (!isStart(kind)) {
            throw ReadFailures.damaged(null);
        }
        boolean unicode = read(RecordInputStream::readUShort) >= BOFRecord.VERSION;
        // Up to Excel 4, the high byte of the first record's kind is 0, 2 or 4.
        version = kind == BOFRecord.sid ? (unicode ? EXCEL_97 : 5) : (kind >> 9) + 2;
        int type = read(RecordInputStream::readUShort);
        if (type == BOFRecord.TYPE_WORKSPACE_FILE) {
            throw ReadFailures.unsupported("old-excel");
        }
        oneSheet = type != BOFRecord.TYPE_WORKBOOK && (version < EXCEL_97 || type == BOFRecord.TYPE_WORKSHEET);
        sheet = oneSheet ? 0 : SHARED;
    }

    /** Since Excel 5 the records lie in a compound file. Before, and from many a report generator, they are the file. */
    static XlsRecords open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        boolean compound = FileMagic.valueOf(file.start(Long.BYTES)) == FileMagic.OLE2;
        return CloseOnFailure.handOver(file.openAsFile(heartbeat, FileChannel::open), channel -> {
            if (!compound) {
                return new XlsRecords(channel, new BufferedInputStream(Channels.newInputStream(channel)), heartbeat);
            }
            DirectoryNode root =
                    parsed(() -> new POIFSFileSystem(channel, true)).getRoot();
            String stream = workbookStream(root);
            return new XlsRecords(channel, parsed(() -> root.createDocumentInputStream(stream)), heartbeat);
        });
    }

    int version() {
        return version;
    }

    /** Whether the file is a single sheet, with its styles inside it and no shared records before it. */
    boolean isOneSheet() {
        return oneSheet;
    }

    /** Moves to the next record and gives its kind. Each run of records closes with an end record, so a file that stops first is damaged. */
    private short next() {
        countStep();
        return parsed(() -> {
            in.readRemainder();
            if (!in.hasNextRecord()) {
                throw new EOFException();
            }
            in.nextRecord();
            return in.getSid();
        });
    }

    /** Moves to the next record of that sheet, passing any earlier sheets. False at its end. */
    boolean nextInSheet(int wanted) {
        while (sheet < wanted || depth > 0) {
            short kind = next();
            if (isStart(kind)) {
                if (depth++ == 0) {
                    sheet++;
                    bytesAtSheet = bytesLeft();
                    chart = read(RecordInputStream::readInt) >>> Short.SIZE == BOFRecord.TYPE_CHART;
                }
            } else if (kind == EOFRecord.sid) {
                depth = Math.max(0, depth - 1);
            } else if (kind == FilePassRecord.sid && (sheet == SHARED || oneSheet)) {
                decryptTheRest();
            } else if (sheet == wanted && depth == 1 && !chart) {
                return true;
            }
        }
        return false;
    }

    short kind() {
        return in.getSid();
    }

    /** The bytes that were left when the current sheet began. */
    int bytesAtSheet() {
        return bytesAtSheet;
    }

    <T> T read(Function<RecordInputStream, T> record) {
        return parsed(() -> record.apply(in));
    }

    void readSharedTexts(TextStore texts) throws IOException {
        int count = (int) (read(RecordInputStream::readLong) >> Integer.SIZE);
        // Some writers state more texts than they have.
        while (texts.size() < count && parsed(this::hasMoreText)) {
            texts.add(read(UnicodeString::new).getString());
            countStep();
        }
    }

    /** Excel encrypts a workbook that is only locked against changes too, under a password that everybody knows. */
    private void decryptTheRest() {
        if (version < EXCEL_97) {
            throw ReadFailures.unsupported("password");
        }
        EncryptionInfo encryption = read(FilePassRecord::new).getEncryptionInfo();
        if (!parsed(() -> encryption.getDecryptor().verifyPassword(Decryptor.DEFAULT_PASSWORD))) {
            throw ReadFailures.unsupported("password");
        }
        in = parsed(() -> new RecordInputStream(bytes, encryption, size - bytes.available()));
    }

    int bytesLeft() {
        return parsed(bytes::available);
    }

    private boolean hasMoreText() {
        return in.remaining() > 0 || (in.hasNextRecord() && in.getNextSid() == ContinueRecord.sid);
    }

    private void countStep() {
        if (++steps % RECORDS_PER_BEAT == 0) {
            heartbeat.beat();
        }
    }

    private static boolean isStart(short kind) {
        return kind == BOFRecord.sid
                || kind == BOFRecord.biff2_sid
                || kind == BOFRecord.biff3_sid
                || kind == BOFRecord.biff4_sid;
    }

    private static String workbookStream(DirectoryNode root) {
        if (root.hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
            throw ReadFailures.unsupported("password");
        }
        for (String name : InternalWorkbook.WORKBOOK_DIR_ENTRY_NAMES) {
            if (root.hasEntryCaseInsensitive(name)) {
                return name;
            }
        }
        throw ReadFailures.unsupported(root.hasEntryCaseInsensitive("WordDocument") ? "document" : "other");
    }

    /** POI meets damage with exceptions of every kind. */
    private static <T> T parsed(Callable<T> step) {
        try {
            return step.call();
        } catch (EncryptedDocumentException | GeneralSecurityException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("sheet.kind.password"), e);
        } catch (Failure e) {
            throw e;
        } catch (Exception e) {
            throw ReadFailures.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
