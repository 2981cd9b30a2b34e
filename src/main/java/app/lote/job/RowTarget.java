package app.lote.job;

import app.lote.model.change.FieldMerge;
import app.lote.model.importing.PricedRow;
import app.lote.store.change.OpenBatch;
import java.util.List;
import java.util.function.LongFunction;

/** What the rows of a file are saved as: products, or a supplier's offers. */
public interface RowTarget {
    /** Called at the start of each batch, with the codes of the rows that may follow. */
    void begin(OpenBatch batch, List<PricedRow> rows);

    /**
     * Saves and counts one row, which may be a rejected one, and reports its problems.
     *
     * @param later gives the later jobs and rows for the entity that the row's code stands for
     * @return that entity, or {@link Entity#NONE}
     */
    long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later);
}
