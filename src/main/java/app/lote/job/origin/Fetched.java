package app.lote.job.origin;

import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.support.Failure;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What an origin has given.
 *
 * @param file null if there is nothing new
 * @param objection why the file must not be imported, unless it is the same as last time; or null
 */
record Fetched(
        String host,
        @Nullable SubmittedFile file,
        ListSource.@Nullable Found found,
        @Nullable Failure objection) {
    static Fetched nothing(String host, @Nullable Message remark) {
        return new Fetched(host, null, remark == null ? null : ListSource.Found.nothing(remark), null);
    }
}
