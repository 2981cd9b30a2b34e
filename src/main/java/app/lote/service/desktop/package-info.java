/** What Lote asks of the user's desktop: to be started at login, and to show notifications. */
@NullMarked
package app.lote.service.desktop;

import org.jspecify.annotations.NullMarked;
