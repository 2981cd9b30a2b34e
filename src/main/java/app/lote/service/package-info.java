/**
 * What a user can ask for, and the queue behind it. The window, the terminal, the watched folder and the HTTP API all
 * come through here. Calls may block, and refuse with a {@link app.lote.support.Failure}.
 */
@NullMarked
package app.lote.service;

import org.jspecify.annotations.NullMarked;
