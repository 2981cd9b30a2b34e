/** What jobs do with offers: save a supplier's rows, withdraw, tie, and work products out again. */
@NullMarked
package app.lote.job.supplier;

import org.jspecify.annotations.NullMarked;
