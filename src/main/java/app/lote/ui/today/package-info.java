/** Today: what needs a look, what waits for a shop, what runs and what comes next. */
@NullMarked
package app.lote.ui.today;

import org.jspecify.annotations.NullMarked;
