/** The screen that lists what Lote is connected to, a section for each kind. */
@NullMarked
package app.lote.ui.connections;

import org.jspecify.annotations.NullMarked;
