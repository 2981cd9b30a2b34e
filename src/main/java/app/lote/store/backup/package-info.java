/** Verifying, backing up and restoring the data. */
@NullMarked
package app.lote.store.backup;

import org.jspecify.annotations.NullMarked;
