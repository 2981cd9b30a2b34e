/** What the user chose for an import, and its rows on their way to the catalog. */
@NullMarked
package app.lote.model.importing;

import org.jspecify.annotations.NullMarked;
