/** What the window shows until the data is open: a wait, another owner, or a database that does not open. */
@NullMarked
package app.lote.ui.startup;

import org.jspecify.annotations.NullMarked;
