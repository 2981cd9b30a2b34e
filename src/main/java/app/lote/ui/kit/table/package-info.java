/** The one kind of table that every screen uses: its columns, their widths, its pages and its order. */
@NullMarked
package app.lote.ui.kit.table;

import org.jspecify.annotations.NullMarked;
