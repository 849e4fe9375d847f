/** The program's name, version and licences. */
package gcworkbench.product;
