/** Gets a supplier's list from its origin: a web link, a file server or a mailbox. */
@NullMarked
package app.lote.job.origin;

import org.jspecify.annotations.NullMarked;
