/** The commands for the owner's mailboxes. */
@NullMarked
package app.lote.cli.command.mail;

import org.jspecify.annotations.NullMarked;
