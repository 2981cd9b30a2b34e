/** The JSON that other programs read. */
@NullMarked
package app.lote.service.json;

import org.jspecify.annotations.NullMarked;
