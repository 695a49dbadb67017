/** The bundler reads a script as text. */
declare module "*.m" {
  const text: string;
  export default text;
}
