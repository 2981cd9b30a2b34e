package app.lote.model.job.spec;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ListSource;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.ShopRef;
import app.lote.text.Message;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a job is to do. It is stored as JSON, and tells the queue the little that it must know of any kind of job. */
public sealed interface JobSpec permits ImportSpec, UndoSpec, EditSpec, ShopSpec, RulesSpec, OffersSpec, DecisionSpec {

    JobKind kind();

    /** What the job is called in lists. */
    Message title();

    default RetryPolicy policy() {
        return RetryPolicy.DEFAULT;
    }

    default Callbacks callbacks() {
        return Callbacks.NONE;
    }

    /** Whether it only shows what it would do. */
    default boolean isDryRun() {
        return false;
    }

    /** Whether it changes nothing by itself, and so has nothing to undo. */
    default boolean onlyHolds() {
        return false;
    }

    /** Whether giving up halfway would leave prices that do not follow from the rules. It can then only be undone. */
    default boolean mustFinish() {
        return false;
    }

    /** Whether it fills its catalog with made-up data, which must never reach a real shop. */
    default boolean bringsDemoData() {
        return false;
    }

    /** Whether it takes up what its parent has left. */
    default boolean isRetry() {
        return false;
    }

    /** The longest that one of its requests may take, during which the job shows no sign of life. */
    default Duration longestRequest() {
        return Duration.ZERO;
    }

    /** The environment variables that hold its secrets. */
    default Set<String> secretVariables() {
        return Set.of();
    }

    /** The supplier whose offers it changes or works with. */
    default @Nullable SupplierRef supplier() {
        return null;
    }

    /** The shop that it reads or writes. */
    default @Nullable ShopRef shop() {
        return null;
    }

    /** The same job, with its {@link #shop} as that is saved now. */
    default JobSpec with(ShopRef present) {
        return this;
    }

    /** Whether it writes to its shop, so that its undo must too. */
    default boolean changesShop() {
        return false;
    }

    /** Whether a retry can try the rows that it has rejected again. Otherwise only what it holds can be taken up. */
    default boolean canRetryRows() {
        return false;
    }

    /** Null unless it has to download its file. */
    default ListSource.@Nullable Fetch fetch() {
        return null;
    }

    /** Null unless it is a dry run that nobody has asked for, and that waits for the owner for this reason. */
    default @Nullable Message doubt() {
        return null;
    }

    /** Whether it has yet to ask the origin of a supplier's list for its file. */
    default boolean awaitsOrigin() {
        ListSource.Fetch fetch = fetch();
        return fetch != null && fetch.list() != 0 && fetch.mail() == null && !fetch.unchanged() && fileCopy() == null;
    }

    /** Whether a schedule started it, and it has yet to get its file. */
    default boolean awaitsScheduledDownload() {
        return awaitsOrigin() && requireNonNull(fetch()).scheduled();
    }

    /** Whether its rows are those of a file or a shop's list. Any other job numbers its products only to keep its place. */
    default boolean hasRows() {
        return false;
    }

    /** Where a price that it has set came from. */
    default Message priceSource(boolean lookedUp) {
        SupplierRef supplier = supplier();
        return supplier == null ? Message.of("core.prices.by-hand") : Message.of("core.text", supplier.name());
    }

    /** The name of the file copy that it needs, if any. */
    default @Nullable String fileCopy() {
        return null;
    }
}
