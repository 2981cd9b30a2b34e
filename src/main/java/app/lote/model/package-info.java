/** Values and pure rules. Nothing here touches a file, the database or the network. */
@NullMarked
package app.lote.model;

import org.jspecify.annotations.NullMarked;
