package app.lote.job.importing;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.LinkState;
import app.lote.remote.link.Download;
import app.lote.remote.link.Link;
import app.lote.sheet.Sheets;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.files.FileEnding;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.OriginFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;

/** The first phase of an import from a link. It is done again whenever the import starts before its file has been settled. */
final class ListDownload {
    private final Database database;
    private final JobContext context;
    private final FileCopies copies;
    private final OriginFile links;

    ListDownload(Database database, JobContext context) {
        this.database = database;
        this.context = context;
        this.copies = new FileCopies(database.folder());
        this.links = new OriginFile(database.folder());
    }

    /** Returns the spec with its file, or marked as unchanged. */
    ImportSpec fetch(ImportSpec spec) {
        ListSource.Fetch fetch = requireNonNull(spec.source().fetch());
        Link link =
                Link.of(links.find(fetch.key()).orElseThrow(() -> Failure.of(Reason.BAD_SOURCE, "supplier.link.lost")));
        LinkState last = fetch.list() == 0
                ? LinkState.NONE
                : new ListStore(database)
                        .linkState(requireNonNull(spec.supplier()).id(), fetch.list());
        ImportSpec next = spec.with(spec.source().with(fetch.asUnchanged()));
        Message step = Message.of("supplier.step.unchanged", link.host());
        try (Download download = new Download(link, last)) {
            context.signal().onTrip(download::cancel);
            context.meter().begin(Progress.Activity.DOWNLOADING, context.checkpoint());
            SubmittedFile file = download.start() ? fileOf(download, spec, fetch) : null;
            if (file != null && last.describes(file.version(), file.fingerprint())) {
                copies.delete(file.copy());
            } else if (file != null) {
                next = spec.with(file);
                step = Message.of("supplier.step.downloaded", link.host());
            }
        } catch (Failure e) {
            context.signal().check(); // a download that was cancelled looks like one that broke off
            throw e;
        }
        Checkpoint checkpoint = context.checkpoint();
        context.prepared(
                next,
                next.source().isUnchanged() ? checkpoint.withTotal(0).at(Checkpoint.Phase.ROWS, 0) : checkpoint,
                step);
        context.meter().begin(Progress.Activity.PREPARING, checkpoint);
        return next;
    }

    /** Notes a list from a supplier's own link as the last that was saved. One with rows to come is to be read again. */
    void remember(OpenBatch batch, ImportSpec spec, Instant now) {
        ListSource.Fetch fetch = spec.source().fetch();
        SubmittedFile file = spec.file();
        if (fetch != null && fetch.list() != 0) {
            ListStore.changeLinkState(
                    batch.handle(), requireNonNull(spec.supplier()).id(), fetch.list(), last -> {
                        LinkState saved = last.changedAt(now, file.version(), file.etag(), file.lastModified());
                        return requireNonNull(spec.layout()).hasRowsToCome() ? saved.withoutVersion() : saved;
                    });
        }
    }

    private SubmittedFile fileOf(Download download, ImportSpec spec, ListSource.Fetch fetch) {
        FileCopies.Copy copy = copyOf(download);
        // A link that serves one import is never compared.
        String contents =
                fetch.list() == 0 ? null : Sheets.contentDigest(copies.path(copy.name()), rows -> context.stillAlive());
        return new SubmittedFile(
                spec.file().name(),
                copy.name(),
                copy.fingerprint(),
                null,
                contents,
                download.header("ETag"),
                download.header("Last-Modified"));
    }

    private FileCopies.Copy copyOf(Download download) {
        FileCopies.requireWithin(download.length(), Sheets.MAX_FILE_BYTES);
        FileCopies.Copy copy = copies.add(
                download.body(bytes -> {
                    context.signal().check();
                    context.meter().counted(bytes / 1000);
                }),
                Sheets.MAX_FILE_BYTES);
        if (download.endsUnmarked() && !looksWhole(copies.path(copy.name()))) {
            copies.delete(copy.name());
            throw download.brokeOff();
        }
        return copy;
    }

    private static boolean looksWhole(Path file) {
        try {
            return FileEnding.looksWhole(file);
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }
}
