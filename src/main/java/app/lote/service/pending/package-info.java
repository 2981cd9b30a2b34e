/** What waits for the owner and takes long to count, kept from one look to the next. */
@NullMarked
package app.lote.service.pending;

import org.jspecify.annotations.NullMarked;
