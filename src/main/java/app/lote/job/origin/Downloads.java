package app.lote.job.origin;

import app.lote.model.origin.MailSelection;
import app.lote.model.origin.RemoteFile;
import app.lote.remote.link.Download;
import app.lote.remote.mail.ImapMailbox;
import app.lote.remote.server.ServerFolder;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.support.Failure;
import app.lote.support.FileEnding;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.ProxyInputStream;

/** Copies what an origin sends into the data folder. */
public final class Downloads {
    private final FileCopies copies;
    private final LongConsumer onRead;

    /** The listener is told how many bytes of a file have come, and may stop the download by throwing. */
    public Downloads(Database database, LongConsumer onRead) {
        this.copies = new FileCopies(database.folder());
        this.onRead = onRead;
    }

    /** The download has started. */
    public FileCopies.Copy of(Download download) {
        FileCopies.requireWithin(download.length(), Sheets.MAX_FILE_BYTES);
        FileCopies.Copy copy = copies.add(download.body(onRead), Sheets.MAX_FILE_BYTES);
        return keptIf(copy, () -> {
            if (download.endsUnmarked() && !looksWhole(copy)) {
                throw download.brokeOff();
            }
        });
    }

    /** The copy, or one in its place that has the download's keys masked inside its archive too. */
    FileCopies.Copy withoutKeys(FileCopies.Copy copy, Download download, Runnable stillAlive) {
        return PackedKeys.masked(copies, copy, download.keyMask(), stillAlive);
    }

    /** Fails if the file has changed by the time that it is here. */
    public FileCopies.Copy of(ServerFolder folder, RemoteFile file) {
        FileCopies.requireWithin(file.size(), Sheets.MAX_FILE_BYTES);
        return keptIf(copies.add(counted(folder.open(file)), Sheets.MAX_FILE_BYTES), () -> folder.requireStill(file));
    }

    /** One that says that it is too large is not asked for. That size is an estimate, so the copy may be somewhat larger. */
    public FileCopies.Copy of(ImapMailbox mailbox, MailSelection.Pick pick) {
        if (pick.attachment().size() > MailSelection.MOST_BYTES) {
            throw tooLarge(pick.attachment().name());
        }
        return copies.add(counted(mailbox.open(pick.message(), pick.attachment())), 2 * MailSelection.MOST_BYTES);
    }

    static Failure tooLarge(String attachment) {
        return Failure.of(Reason.TOO_LARGE, "origin.mail.too-large", attachment, MailSelection.MOST_BYTES / 1_000_000);
    }

    /** Deletes the copy if the check throws. */
    FileCopies.Copy keptIf(FileCopies.Copy copy, Runnable check) {
        try {
            check.run();
            return copy;
        } catch (RuntimeException e) {
            delete(copy);
            throw e;
        }
    }

    public boolean looksWhole(FileCopies.Copy copy) {
        try {
            return FileEnding.looksWhole(path(copy));
        } catch (IOException e) {
            throw Disk.cannotRead(path(copy), e);
        }
    }

    public Path path(FileCopies.Copy copy) {
        return copies.path(copy.name());
    }

    public void delete(FileCopies.Copy copy) {
        copies.delete(copy.name());
    }

    private InputStream counted(InputStream bytes) {
        return new ProxyInputStream(bytes) {
            private long count;

            @Override
            protected void afterRead(int read) {
                count += Math.max(0, read);
                onRead.accept(count);
            }
        };
    }
}
