/** What surrounds every screen: the tabs, the catalog chooser, the status line, notices and shortcuts. */
@NullMarked
package app.lote.ui.shell;

import org.jspecify.annotations.NullMarked;
