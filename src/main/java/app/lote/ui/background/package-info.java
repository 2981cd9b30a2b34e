/** Going on with the window closed: the tray icon, notifications, and the way to quit. */
@NullMarked
package app.lote.ui.background;

import org.jspecify.annotations.NullMarked;
