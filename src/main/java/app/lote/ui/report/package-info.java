/** What one import did or would do, row by row, and the ways to take it further or take it back. */
@NullMarked
package app.lote.ui.report;

import org.jspecify.annotations.NullMarked;
