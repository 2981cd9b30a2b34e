/** The step before an import: the first rows as Lote reads them, its doubts, and the user's options. */
@NullMarked
package app.lote.ui.preview;

import org.jspecify.annotations.NullMarked;
