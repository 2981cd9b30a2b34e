/** What a user can ask about where lists come from: saving and testing an origin, and the owner's mailboxes. */
@NullMarked
package app.lote.service.origin;

import org.jspecify.annotations.NullMarked;
