/** The window: FXML, controllers that only bind, and view models, with a subpackage for each screen. */
@NullMarked
package app.lote.ui;

import org.jspecify.annotations.NullMarked;
