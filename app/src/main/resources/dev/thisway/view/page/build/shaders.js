// Paints the copies of a shape. A texture holds each look's colour, with its marks in the fourth channel.
// Each vertex fetches its own corner and copy, since instancing shapes of two triangles is slow, most of all without a GPU.

export const LOOKS_A_ROW = 1024;
export const NUMBERS_A_ROW = 4096;
export const MARKS = { placed: 1, loss: 2, faded: 4 };

export const vertexShader = `
  uniform highp sampler2D looks, numbers;
  uniform float cut;
  attribute float firstNumber, cornerCount;
  flat varying vec4 paint, identity;
  varying vec3 inCell, inBuild, inWorld;

  float numberAt(int at) {
    return texelFetch(numbers, ivec2(at % ${NUMBERS_A_ROW}, at / ${NUMBERS_A_ROW}), 0).x;
  }

  vec3 vectorAt(int at) {
    return vec3(numberAt(at), numberAt(at + 1), numberAt(at + 2));
  }

  void main() {
    int corners = int(cornerCount);
    int at = int(firstNumber) + 3 * corners + NUMBERS_A_COPY * (gl_VertexID / corners);
    vec4 copy = vec4(numberAt(at), vectorAt(at + 1));
    int look = int(copy.x);
    paint = texelFetch(looks, ivec2(look % ${LOOKS_A_ROW}, look / ${LOOKS_A_ROW}), 0);
    identity = vec4(copy.yzw, copy.x + 1.0);
    inCell = vectorAt(int(firstNumber) + 3 * (gl_VertexID % corners));
    #ifdef PARTS
      inBuild = copy.yzw + mat3(vectorAt(at + 4), vectorAt(at + 7), vectorAt(at + 10)) * inCell;
    #else
      inBuild = copy.yzw + (copy[1 + UP] > cut ? vec3(0.0) : inCell);
    #endif
    inWorld = (modelMatrix * vec4(inBuild, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(inWorld, 1.0);
  }`;

export const fragmentShader = `
  uniform float cut;
  flat varying vec4 paint, identity;
  varying vec3 inCell, inBuild, inWorld;

  // Lines along the borders of cells, which fade as cells become small.
  float border() {
    vec3 pixel = fwidth(inCell);
    vec3 line = (1.0 - smoothstep(vec3(0.0), pixel + 1e-6, abs(fract(inCell) - 0.5))) * step(1e-4, pixel);
    line *= 1.0 - smoothstep(0.1, 0.4, pixel);
    return max(line.x, max(line.y, line.z));
  }

  void main() {
    int marks = int(paint.a * 255.0 + 0.5);
    bool isFaded = (marks & ${MARKS.faded}) != 0;
    vec3 normal = normalize(cross(dFdx(inWorld), dFdy(inWorld)));
    float edge = border();
    #ifdef PARTS
      if (inBuild[UP] > cut) discard;
    #endif
    #ifdef GHOST
      if (!isFaded) discard;
      gl_FragColor = vec4(vec3(0.5, 0.54, 0.6), 0.03 + 0.08 * edge);
    #else
      if (isFaded) discard;
      vec3 colour = paint.rgb;
      float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 9.0));
      if ((marks & ${MARKS.loss}) != 0) colour = mix(vec3(1.0, 0.12, 0.56), vec3(1.0, 0.62, 0.82), stripe);
      if ((marks & ${MARKS.placed}) != 0) colour = mix(colour, vec3(1.0, 0.72, 0.1), 0.45 * stripe);
      #ifdef MARKING
        colour = dot(colour, vec3(0.3, 0.6, 0.1)) > 0.35 ? colour * 0.45 : colour + 0.4;
      #endif
      colour *= (0.8 + 0.3 * dot(normal, vec3(0.1, 0.86, 0.5))) * (1.0 - 0.3 * edge);
      #if defined(PICKING)
        gl_FragColor = identity;
      #elif defined(CLEAR)
        gl_FragColor = vec4(colour, marks == 0 ? 0.45 + 0.3 * edge : 0.8);
      #else
        gl_FragColor = vec4(colour, 1.0);
      #endif
    #endif
  }`;
