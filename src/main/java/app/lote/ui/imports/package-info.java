/** The first screen: a place to drop files, and a card for each import. */
@NullMarked
package app.lote.ui.imports;

import org.jspecify.annotations.NullMarked;
