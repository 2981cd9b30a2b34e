/** The user's settings and price sources. */
@NullMarked
package app.lote.service.settings;

import org.jspecify.annotations.NullMarked;
