/** What every screen works with: background work, navigation, questions, notices and bindings. */
@NullMarked
package app.lote.ui.kit;

import org.jspecify.annotations.NullMarked;
