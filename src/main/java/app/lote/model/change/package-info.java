/** Changes to single fields, and the pure rules that say which changes a row, an edit or an undo makes. */
@NullMarked
package app.lote.model.change;

import org.jspecify.annotations.NullMarked;
