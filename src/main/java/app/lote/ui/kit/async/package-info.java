/** Work that the window hands to other threads, and what it hears from them. */
@NullMarked
package app.lote.ui.kit.async;

import org.jspecify.annotations.NullMarked;
