/** What a screen is given, and how it leads to another. */
@NullMarked
package app.lote.ui.kit.navigation;

import org.jspecify.annotations.NullMarked;
