/** Controls and bindings that several screens use. */
@NullMarked
package app.lote.ui.kit.controls;

import org.jspecify.annotations.NullMarked;
