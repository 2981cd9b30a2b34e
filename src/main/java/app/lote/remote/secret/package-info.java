/** Where keys are kept, and how they are hidden in text. */
@NullMarked
package app.lote.remote.secret;

import org.jspecify.annotations.NullMarked;
