/** History: every job, with a search and filters. */
@NullMarked
package app.lote.ui.history;

import org.jspecify.annotations.NullMarked;
