package app.lote.job.origin;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.OriginState;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.supplier.ListStore;
import app.lote.text.Message;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One job's visit to an origin, with what every kind of origin needs for it.
 *
 * @param last what is known from the list's earlier visits
 */
record OriginRun(Database database, OriginAccess access, JobContext context, ImportSpec spec, OriginState last) {
    ListSource.Fetch fetch() {
        return requireNonNull(spec.source().fetch());
    }

    /** False for a link that serves one import. */
    boolean isSaved() {
        return fetch().list() != 0;
    }

    Downloads downloads() {
        return new Downloads(database, bytes -> {
            context.signal().check();
            context.meter().counted(bytes / 1000);
        });
    }

    /** A link that serves one import is never compared, so it needs no digest of its cells. */
    SubmittedFile fileOf(String name, FileCopies.Copy copy, @Nullable String etag, @Nullable String lastModified) {
        String contents = isSaved() ? Sheets.contentDigest(downloads().path(copy), rows -> context.stillAlive()) : null;
        return new SubmittedFile(name, copy.name(), copy.fingerprint(), null, contents, etag, lastModified);
    }

    /** For what the visit has seen, which stays true even if the job is cancelled. */
    void note(UnaryOperator<OriginState> change) {
        if (isSaved()) {
            new ListStore(database)
                    .changeOriginState(requireNonNull(spec.supplier()).id(), fetch().list(), change);
        }
    }

    /** Adds a line to the job's timeline. */
    void say(Message step) {
        context.prepared(spec, context.checkpoint(), step);
    }
}
