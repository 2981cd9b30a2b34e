/** Reads a mailbox over IMAP, and changes nothing in it. */
@NullMarked
package app.lote.remote.mail;

import org.jspecify.annotations.NullMarked;
