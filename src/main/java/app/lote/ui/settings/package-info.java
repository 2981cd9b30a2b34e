/** The settings, a panel for each subject. */
@NullMarked
package app.lote.ui.settings;

import org.jspecify.annotations.NullMarked;
