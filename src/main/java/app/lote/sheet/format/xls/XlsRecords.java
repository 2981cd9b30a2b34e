package app.lote.sheet.format.xls;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Damage;
import app.lote.sheet.format.FileKind;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.TextStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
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
import org.apache.poi.poifs.filesystem.DocumentInputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** The records of an XLS file, one at a time. POI's workbook would hold them all in the heap. */
public final class XlsRecords implements Closeable {
    /** Stands for the records that all sheets share, which come first. */
    static final int SHARED = -1;

    private static final int RECORDS_A_BEAT = 20_000;

    private final POIFSFileSystem container;
    private final DocumentInputStream bytes;
    private final int size;
    private final ReadHeartbeat pulse;
    private RecordInputStream in;
    private int steps;
    /** The sheet that the current record is in. */
    private int sheet = SHARED;
    /** A sheet's own records lie at depth 1, and those of a chart in it deeper. */
    private int depth = 1;

    private int bytesAtSheet;

    private XlsRecords(POIFSFileSystem container, ReadHeartbeat pulse) {
        this.container = container;
        this.pulse = pulse;
        String stream = workbookStream(container.getRoot());
        bytes = parsed(() -> container.createDocumentInputStream(stream));
        size = bytes.available();
        in = parsed(() -> new RecordInputStream(bytes));
        if (next() != BOFRecord.sid || read(BOFRecord::new).getVersion() < BOFRecord.VERSION) {
            throw FileKind.unreadable("old-excel");
        }
    }

    /** Starts inside the records that all sheets share. */
    public static XlsRecords open(Path file, ReadHeartbeat pulse) throws IOException {
        return CloseOnFailure.by(
                parsed(() -> new POIFSFileSystem(file.toFile(), true)), all -> new XlsRecords(all, pulse));
    }

    /** Moves to the next record and gives its kind. Every run of records has a last one, so the file must not end. */
    private short next() {
        keepPulse();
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
            if (kind == BOFRecord.sid) {
                if (depth++ == 0) {
                    sheet++;
                    bytesAtSheet = bytesLeft();
                }
            } else if (kind == EOFRecord.sid) {
                depth = Math.max(0, depth - 1);
            } else if (kind == FilePassRecord.sid && sheet == SHARED) {
                decryptTheRest();
            } else if (sheet == wanted && depth == 1) {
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
            keepPulse();
        }
    }

    /** Excel encrypts a workbook that is only locked against changes too, under a password that everybody knows. */
    private void decryptTheRest() {
        EncryptionInfo encryption = read(FilePassRecord::new).getEncryptionInfo();
        if (!parsed(() -> encryption.getDecryptor().verifyPassword(Decryptor.DEFAULT_PASSWORD))) {
            throw FileKind.unreadable("password");
        }
        in = parsed(() -> new RecordInputStream(bytes, encryption, size - bytes.available()));
    }

    int bytesLeft() {
        return bytes.available();
    }

    private boolean hasMoreText() {
        return in.remaining() > 0 || (in.hasNextRecord() && in.getNextSid() == ContinueRecord.sid);
    }

    private void keepPulse() {
        if (++steps % RECORDS_A_BEAT == 0) {
            pulse.beat();
        }
    }

    private static String workbookStream(DirectoryNode root) {
        if (root.hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
            throw FileKind.unreadable("password");
        }
        for (String name : InternalWorkbook.WORKBOOK_DIR_ENTRY_NAMES) {
            if (root.hasEntryCaseInsensitive(name)) {
                return name;
            }
        }
        throw FileKind.unreadable(root.hasEntryCaseInsensitive("WordDocument") ? "document" : "other");
    }

    /** POI meets damage with exceptions of every kind. */
    private static <T> T parsed(Callable<T> step) {
        try {
            return step.call();
        } catch (EncryptedDocumentException | GeneralSecurityException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("sheet.kind.password"), e);
        } catch (OldExcelFormatException e) {
            throw new Failure(Reason.BAD_FILE, Message.of("sheet.kind.old-excel"), e);
        } catch (Exception e) {
            throw Damage.found(e);
        }
    }

    @Override
    public void close() throws IOException {
        container.close();
    }
}
