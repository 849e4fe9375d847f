/** Opens whatever file or folder the user names. */
package gcworkbench.open;
